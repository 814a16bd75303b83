# Finds the work tree, and what the patches change in it. Sets DROPIN_SOURCE_DIR,
# patched_files and patched_libraries.

if(NOT DROPIN_SOURCE_DIR)
  execute_process(
    COMMAND "${PROJECT_SOURCE_DIR}/utils/stack" checkout --llvm ${DROPIN_RELEASE}
    COMMAND_ERROR_IS_FATAL ANY)
  set(DROPIN_SOURCE_DIR "${PROJECT_SOURCE_DIR}/build/llvm-${DROPIN_RELEASE}/src")

  # An edit to the stack configures again, which updates the work tree.
  file(GLOB_RECURSE stack_files CONFIGURE_DEPENDS patches/* clang/* llvm/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stack_files})
endif()

find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Sets OUT to the list that patchstack.dropin.objects prints.
function(ask_about_objects out)
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env "PYTHONPATH=${PROJECT_SOURCE_DIR}/utils"
      "${Python3_EXECUTABLE}" -m patchstack.dropin.objects "${DROPIN_SOURCE_DIR}" ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()

ask_about_objects(patched_files)
set(patched_libraries ${patched_files})
list(FILTER patched_libraries INCLUDE REGEX "^clang/lib/")
list(TRANSFORM patched_libraries REPLACE "^(clang/lib/(Tooling/)?[^/]+)/.*" "\\1")
list(REMOVE_DUPLICATES patched_libraries)
list(REMOVE_ITEM patched_libraries clang/lib/Headers)
