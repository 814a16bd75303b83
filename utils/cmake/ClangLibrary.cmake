# Links libclang-cpp anew, from the patched objects and the distro's static
# libraries. It can stand in for the distro's, so every tool gets the patches.

set(soname "libclang-cpp.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}")
set(directory "${PROJECT_BINARY_DIR}/obj/clang-cpp")

file(GLOB archives "${LLVM_LIBRARY_DIR}/libclang?*.a")
if(NOT archives MATCHES "libclangSema")
  message(FATAL_ERROR "${LLVM_LIBRARY_DIR} lacks clang's static libraries. "
    "On Debian, install libclang-${LLVM_VERSION_MAJOR}-dev.")
endif()

# Some of those libraries are for other tools, such as clang-tidy. Asking for
# each symbol that the distro's library defines takes just the right objects.
# Weak symbols are left out, since any library may have a copy.
execute_process(
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-nm" --dynamic --defined-only --no-weak
    --format=just-symbols "${DROPIN_LIBCLANG_CPP}"
  OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "@[^\n]*" "" symbols "${symbols}")
file(CONFIGURE OUTPUT "${directory}/symbols.ld" CONTENT "EXTERN(\n${symbols})\n")
file(CONFIGURE OUTPUT "${directory}/version.map"
  CONTENT "LLVM_${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR} { global: *; };\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${DROPIN_LIBCLANG_CPP}")

# Writing through a link would change the installed LLVM.
if(IS_SYMLINK "${PROJECT_BINARY_DIR}/lib/${soname}")
  file(REMOVE "${PROJECT_BINARY_DIR}/lib/${soname}")
endif()

add_library(patched-clang-cpp SHARED "${PROJECT_BINARY_DIR}/obj/empty.cpp")
set_target_properties(patched-clang-cpp PROPERTIES
  PREFIX "" OUTPUT_NAME ${soname} SUFFIX ""
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  LINK_DEPENDS "${directory}/symbols.ld")
# Our objects come first, so the linker has no use for their unpatched copies.
get_property(objects GLOBAL PROPERTY DROPIN_OBJECTS)
list(JOIN archives "," group)
target_link_libraries(patched-clang-cpp PRIVATE
  ${objects} "$<LINK_GROUP:RESCAN,${group}>" installed)
target_link_options(patched-clang-cpp PRIVATE
  "${directory}/symbols.ld" "SHELL:-Xlinker \"--version-script=${directory}/version.map\""
  LINKER:-Bsymbolic-functions LINKER:-z,defs LINKER:-z,nodelete
  # The default linker takes ten times as long.
  $<$<CXX_COMPILER_ID:Clang>:-fuse-ld=lld>)
install(TARGETS patched-clang-cpp LIBRARY DESTINATION lib)
