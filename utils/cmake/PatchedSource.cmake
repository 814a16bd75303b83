# Sets DROPIN_SOURCE_DIR to the work tree, unless the user named another tree.
if(DROPIN_SOURCE_DIR)
  return()
endif()

execute_process(
  COMMAND "${PROJECT_SOURCE_DIR}/utils/stack" checkout --llvm ${DROPIN_RELEASE}
  COMMAND_ERROR_IS_FATAL ANY)
set(DROPIN_SOURCE_DIR "${PROJECT_SOURCE_DIR}/build/llvm-${DROPIN_RELEASE}/src")

# An edit to the stack configures again, which updates the work tree.
file(GLOB_RECURSE stack_files CONFIGURE_DEPENDS patches/* clang/* llvm/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stack_files})
