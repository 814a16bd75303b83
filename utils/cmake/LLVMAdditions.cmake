# Builds the files that the patches add under llvm/. The installed libLLVM lacks
# them, so libclang-cpp and each tool that needs them link a copy.

# Sets OUT to those of the stack's files matching PATTERN that the patched
# CMakeLists.txt in DIRECTORY mentions.
function(find_additions out directory pattern)
  set(list_file "${DROPIN_SOURCE_DIR}/${directory}/CMakeLists.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list_file}")
  file(READ "${list_file}" listing)
  file(GLOB names RELATIVE "${PROJECT_SOURCE_DIR}/${directory}"
    "${PROJECT_SOURCE_DIR}/${directory}/${pattern}")
  set(found "")
  foreach(name ${names})
    if(listing MATCHES "[ (]${name}[\n)]")
      list(APPEND found "${DROPIN_SOURCE_DIR}/${directory}/${name}")
    endif()
  endforeach()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Only the new headers are taken from the source tree: the others have to match
# the installed libraries.
file(GLOB_RECURSE headers RELATIVE "${PROJECT_SOURCE_DIR}/llvm/include"
  "${PROJECT_SOURCE_DIR}/llvm/include/*.h")
foreach(header ${headers})
  set(copy "${PROJECT_BINARY_DIR}/obj/include/${header}")
  # A glob, so that a patch that adds only a header has CMake run again.
  file(GLOB present CONFIGURE_DEPENDS "${DROPIN_SOURCE_DIR}/llvm/include/${header}")
  if(present)
    configure_file("${present}" "${copy}" COPYONLY)
  else()
    file(REMOVE "${copy}")
  endif()
endforeach()
target_include_directories(installed INTERFACE "${PROJECT_BINARY_DIR}/obj/include")

find_additions(sources llvm/lib/Support *.cpp)
if(sources)
  add_library(SupportAdditions STATIC ${sources})
  target_link_libraries(SupportAdditions PUBLIC installed)
  set_target_properties(SupportAdditions PROPERTIES ARCHIVE_OUTPUT_DIRECTORY obj)
  target_link_libraries(prebuilt INTERFACE SupportAdditions)
endif()

# The example plugins are there for the tests, and are not installed.
function(add_llvm_pass_plugin name)
  cmake_parse_arguments(ARG "BUILDTREE_ONLY" "" "DEPENDS" ${ARGN})
  add_library(${name} MODULE EXCLUDE_FROM_ALL ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE installed)
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
  add_dependencies(test-programs ${name})
endfunction()

find_additions(examples llvm/examples *)
foreach(example ${examples})
  cmake_path(GET example FILENAME name)
  add_subdirectory("${example}" obj/examples/${name})
endforeach()
