# 'cpack' makes a .tar.gz, and a .deb when dpkg installed the LLVM in use.
set(CPACK_PACKAGE_NAME clang-offload-${LLVM_VERSION_MAJOR})
set(CPACK_PACKAGE_VERSION ${LLVM_PACKAGE_VERSION}+${PROJECT_VERSION})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "clang with fixes for CUDA and HIP builds")
set(CPACK_PACKAGE_DESCRIPTION
  "A drop-in clang that uses the installed LLVM's libraries and tools.")
set(CPACK_PACKAGE_CONTACT "${PROJECT_NAME} maintainers" CACHE STRING
  "The Maintainer field of the .deb")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/PackageLocation.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR TGZ)

# The Driver uses C++ interfaces that hold for one build of the libraries only,
# so the .deb names the exact version of each package that the prefix needs.
set(owners "")
foreach(file
    "${DROPIN_LIBCLANG_CPP}"
    "${LLVM_LIBRARY_DIR}/libLLVM.so"
    "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include/stddef.h"
    "${LLVM_TOOLS_BINARY_DIR}/clang"
    "${LLVM_TOOLS_BINARY_DIR}/clang-offload-packager"
    "${LLVM_TOOLS_BINARY_DIR}/llvm-objcopy"
    "${LLVM_TOOLS_BINARY_DIR}/lld")
  file(REAL_PATH "${file}" file)
  execute_process(COMMAND dpkg-query --search "${file}"
    OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" owner "${owner}")
  list(APPEND owners ${owner})
endforeach()
if(owners)
  list(REMOVE_DUPLICATES owners)
  execute_process(
    COMMAND dpkg-query --show "--showformat=\${Package} (= \${Version}), " ${owners}
    OUTPUT_VARIABLE depends COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE ", $" "" CPACK_DEBIAN_PACKAGE_DEPENDS "${depends}")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  list(APPEND CPACK_GENERATOR DEB)
endif()

include(CPack)
