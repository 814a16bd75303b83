# Builds the plugins that the patches add under llvm/examples. They are there for
# the tests, and are not installed.

function(add_llvm_pass_plugin name)
  cmake_parse_arguments(ARG "BUILDTREE_ONLY" "" "DEPENDS" ${ARGN})
  add_library(${name} MODULE EXCLUDE_FROM_ALL ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE installed)
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
  add_dependencies(test-programs ${name})
endfunction()

# Upstream's list decides, so that a patch that forgets to add to it fails here too.
set(examples "${DROPIN_SOURCE_DIR}/llvm/examples")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${examples}/CMakeLists.txt")
file(STRINGS "${examples}/CMakeLists.txt" names REGEX "^add_subdirectory")
list(TRANSFORM names REPLACE ".*\\((.*)\\)" "\\1")
foreach(name ${names})
  if("llvm/examples/${name}/CMakeLists.txt" IN_LIST patched_files)
    add_subdirectory("${examples}/${name}" obj/examples/${name})
  endif()
endforeach()
