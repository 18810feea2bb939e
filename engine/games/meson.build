games_dep = declare_dependency(dependencies: [search_dep])
