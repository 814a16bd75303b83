# Lets the build see the headers that the patches add under clang/include. The
# other headers there must be the installed ones, which match the libraries.

set(headers ${patched_files})
list(FILTER headers INCLUDE REGEX "^clang/include/")
list(TRANSFORM headers REPLACE "^clang/include/" "")

set(copies "${PROJECT_BINARY_DIR}/obj/include")
file(GLOB_RECURSE earlier RELATIVE "${copies}" "${copies}/*")
foreach(header ${earlier})
  if(NOT header IN_LIST headers)
    file(REMOVE "${copies}/${header}")
  endif()
endforeach()
foreach(header ${headers})
  configure_file("${DROPIN_SOURCE_DIR}/clang/include/${header}" "${copies}/${header}"
    COPYONLY)
endforeach()
target_include_directories(installed INTERFACE "${copies}")
