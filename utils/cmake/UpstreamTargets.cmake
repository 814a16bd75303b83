# The commands that upstream's CMake files call, defined for a build in which
# everything but the patched files and the tools comes prebuilt.

find_library(DROPIN_LIBCLANG_CPP REQUIRED NO_DEFAULT_PATH
  NAMES clang-cpp "libclang-cpp.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}"
  PATHS "${LLVM_LIBRARY_DIR}")

add_library(installed INTERFACE)
# LLVM's include directory may also have libc++'s cxxabi.h, which would hide the one
# of libstdc++. So the build sees only these parts of it.
set(installed_headers "${PROJECT_BINARY_DIR}/obj/installed")
file(MAKE_DIRECTORY "${installed_headers}")
foreach(part clang clang-c llvm llvm-c)
  file(CREATE_LINK "${DROPIN_LLVM_PREFIX}/include/${part}" "${installed_headers}/${part}"
    SYMBOLIC)
endforeach()
target_include_directories(installed SYSTEM INTERFACE "${installed_headers}")
separate_arguments(llvm_definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
target_compile_options(installed INTERFACE ${llvm_definitions}
  -fno-exceptions -fno-strict-aliasing -fvisibility-inlines-hidden
  -ffunction-sections -fdata-sections -Wno-deprecated-declarations
  "-ffile-prefix-map=${DROPIN_SOURCE_DIR}/=" "-ffile-prefix-map=${installed_headers}/="
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
  $<$<CXX_COMPILER_ID:Clang>:-fpch-instantiate-templates>
  # An upgrade can give a system header an older time, which ninja ignores.
  "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
target_link_libraries(installed INTERFACE LLVM)
# With the newer kind of run path, an LD_LIBRARY_PATH that has the distro's LLVM
# would silently bring back the unpatched Driver.
target_link_options(installed INTERFACE
  LINKER:--disable-new-dtags LINKER:--gc-sections LINKER:--as-needed)

add_custom_target(test-programs)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INCLUDE_CURRENT_DIR ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib" "${LLVM_LIBRARY_DIR}")
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CLANG_EXECUTABLE_VERSION ${LLVM_VERSION_MAJOR})
set(CLANG_BUILT_STANDALONE ON)
set(CLANG_PLUGIN_SUPPORT ON)

# A target of the library's name is what upstream's files link, and add options to.
# Every tool links libclang-cpp, so it has no code.
function(add_empty_library name)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/obj/empty.cpp" CONTENT "")
  add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/obj/empty.cpp")
endfunction()
if(NOT clang/lib/Basic IN_LIST patched_libraries)
  add_empty_library(clangBasic)
endif()

# Compiles only the sources whose objects the distro's static library cannot supply.
function(add_clang_library name)
  cmake_parse_arguments(ARG "" "" "DEPENDS;LINK_LIBS" ${ARGN})
  add_empty_library(${name})
  set(sources ${ARG_UNPARSED_ARGUMENTS})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  ask_about_objects(sources --llvm ${DROPIN_RELEASE} --compiler "${CMAKE_CXX_COMPILER}"
    --llvm-prefix "${DROPIN_LLVM_PREFIX}" --sources ${sources})
  if(NOT sources)
    return()
  endif()

  add_library(patched-${name} OBJECT ${sources} ${TABLEGEN_OUTPUT})
  target_link_libraries(patched-${name} PRIVATE installed)
  set_property(GLOBAL APPEND PROPERTY DROPIN_OBJECTS patched-${name})
  if(name STREQUAL clangDriver)
    target_precompile_headers(patched-${name} PRIVATE
      <clang/Driver/CommonArgs.h>
      <clang/Driver/Compilation.h>
      <clang/Driver/Driver.h>
      <clang/Driver/SanitizerArgs.h>
      <llvm/Support/Path.h>
      <llvm/Support/VirtualFileSystem.h>)
  endif()
endfunction()

function(add_clang_tool name)
  cmake_parse_arguments(ARG "GENERATE_DRIVER" "OUTPUT_NAME" "DEPENDS" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS} ${TABLEGEN_OUTPUT})
  target_link_libraries(${name} PRIVATE patched-clang-cpp installed)
  if(ARG_GENERATE_DRIVER)
    set(TOOL_NAME ${name})
    set(INITLLVM_ARGS "")
    configure_file("${LLVM_CMAKE_DIR}/llvm-driver-template.cpp.in" main.cpp)
    target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/main.cpp")
  endif()
  if(NOT ARG_OUTPUT_NAME)
    set(ARG_OUTPUT_NAME ${name})
  endif()
  set_target_properties(${name} PROPERTIES OUTPUT_NAME ${ARG_OUTPUT_NAME})
  install(TARGETS ${name})
  set_property(GLOBAL APPEND PROPERTY DROPIN_TOOLS ${ARG_OUTPUT_NAME})
endfunction()

# The installed LLVM has a target of the same name.
function(add_llvm_tool name)
  add_clang_tool(patched-${name} ${ARGN} OUTPUT_NAME ${name})
endfunction()

function(add_clang_symlink link tool)
  set_property(GLOBAL APPEND PROPERTY DROPIN_LINKS ${link})
  set_property(GLOBAL PROPERTY DROPIN_TOOL_OF_${link} ${tool})
endfunction()

function(add_llvm_tool_symlink)
  add_clang_symlink(${ARGN})
endfunction()

# Every tool links libclang-cpp, which has all of clang's libraries.
function(clang_target_link_libraries)
endfunction()

# Builds only the stack's own unit tests: upstream's need its testing libraries.
function(add_clang_unittest name)
  cmake_parse_arguments(ARG "" "" "CLANG_LIBS;LINK_LIBS;LLVM_COMPONENTS" ${ARGN})
  file(RELATIVE_PATH here "${DROPIN_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  foreach(source ${ARG_UNPARSED_ARGUMENTS})
    if(EXISTS "${PROJECT_SOURCE_DIR}/${here}/${source}")
      list(APPEND ours ${source})
    endif()
  endforeach()
  if(ours AND DROPIN_UNIT_TESTS)
    find_package(GTest CONFIG REQUIRED)
    add_executable(${name} EXCLUDE_FROM_ALL ${ours})
    target_compile_options(${name} PRIVATE -O0)
    target_precompile_headers(${name} PRIVATE
      <gmock/gmock.h> <llvm/Support/VirtualFileSystem.h>)
    target_link_libraries(${name} PRIVATE
      patched-clang-cpp installed GTest::gmock_main)
    set_target_properties(${name} PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/unittests")
    add_dependencies(test-programs ${name})
  endif()
endfunction()

function(tablegen project output)
  string(TOLOWER ${project}-tblgen generator)
  list(TRANSFORM LLVM_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
  set(input "${CMAKE_CURRENT_SOURCE_DIR}/${LLVM_TARGET_DEFINITIONS}")
  add_custom_command(OUTPUT ${output} DEPENDS "${input}" VERBATIM
    COMMAND "${LLVM_TOOLS_BINARY_DIR}/${generator}" ${ARGN} ${includes} "${input}" -o ${output})
  set(TABLEGEN_OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${output}" PARENT_SCOPE)
endfunction()

macro(clang_tablegen)
  cmake_parse_arguments(ARG "" "SOURCE;TARGET" "" ${ARGN})
  set(LLVM_TARGET_DEFINITIONS ${ARG_SOURCE})
  tablegen(CLANG ${ARG_UNPARSED_ARGUMENTS})
endmacro()

function(export_executable_symbols_for_plugins name)
  set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
endfunction()

# These prepare steps that a prebuilt LLVM has behind it.
function(add_public_tablegen_target)
endfunction()
function(find_first_existing_vc_file)
endfunction()
function(setup_host_tool)
endfunction()
add_custom_target(clang-resource-headers)
