rules_dep = declare_dependency(dependencies: [values_dep])
