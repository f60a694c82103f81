# The layers, lowest first. Each may include only those before it.
add_subdirectory(base)
add_subdirectory(os)
add_subdirectory(rules)
add_subdirectory(ai)
add_subdirectory(explain)
add_subdirectory(study)
add_subdirectory(formats)
