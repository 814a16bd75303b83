# Mends two faults in the device link that CMake does by itself when clang compiles
# CUDA. Name this file in CMAKE_USER_MAKE_RULES_OVERRIDE_CUDA.

# The second fault's remedy runs this file as a script, in the place of fatbinary.
if(CMAKE_SCRIPT_MODE_FILE)
  math(EXPR last "${CMAKE_ARGC} - 1")
  foreach(index RANGE 4 ${last})
    string(REGEX REPLACE "^-im=profile=sm_" "--image3=kind=elf,sm=" word "${CMAKE_ARGV${index}}")
    list(APPEND command "${word}")
  endforeach()
  execute_process(COMMAND ${command} COMMAND_ERROR_IS_FATAL ANY)
  return()
endif()

if(NOT CMAKE_CUDA_COMPILER_ID STREQUAL "Clang")
  return()
endif()

# 1. In conda's layout, CMake looks for the tools under targets/<host>, which has none.
if(NOT EXISTS "${CMAKE_CUDA_DEVICE_LINKER}")
  cmake_path(SET tools NORMALIZE "${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}/../../bin")
  set(CMAKE_CUDA_DEVICE_LINKER "${tools}/nvlink")
  set(CMAKE_CUDA_FATBINARY "${tools}/fatbinary")
  if(NOT EXISTS "${CMAKE_CUDA_COMPILER_TOOLKIT_LIBRARY_ROOT}/bin/crt/link.stub")
    cmake_path(GET tools PARENT_PATH CMAKE_CUDA_COMPILER_TOOLKIT_LIBRARY_ROOT)
  endif()
  unset(tools)
endif()

# 2. CMake gives fatbinary the option -im, which CUDA 13 has removed. CMake saves this
# variable, between double quotes, and reads this file again on the next run.
if(CMAKE_CUDA_COMPILER_TOOLKIT_VERSION VERSION_GREATER_EQUAL 13
    AND EXISTS "${CMAKE_CUDA_FATBINARY}")
  set(CMAKE_CUDA_FATBINARY
    "'${CMAKE_COMMAND}' -P '${CMAKE_CURRENT_LIST_FILE}' -- '${CMAKE_CUDA_FATBINARY}'")
endif()
