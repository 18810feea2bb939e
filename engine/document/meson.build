document_dep = declare_dependency(dependencies: [language_dep])
