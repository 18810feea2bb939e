search_dep = declare_dependency(dependencies: [rules_dep])
