figures_dep = declare_dependency(dependencies: [document_dep])
