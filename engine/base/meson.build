base_dep = declare_dependency(dependencies: [root_dep, glib_dep, gmp_dep, math_dep, threads_dep])
