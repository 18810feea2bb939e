language_dep = declare_dependency(dependencies: [games_dep])
