# Completes the prefix around the rebuilt tools with links into the installed
# LLVM, because clang finds its tools, libraries and headers from its own path.

function(add_prefix_link target link)
  set(path "${PROJECT_BINARY_DIR}/${link}")
  cmake_path(GET path PARENT_PATH directory)
  file(MAKE_DIRECTORY "${directory}")
  file(CREATE_LINK "${target}" "${path}" SYMBOLIC)
  cmake_path(GET link PARENT_PATH destination)
  if(NOT destination)
    set(destination .)
  endif()
  install(FILES "${path}" DESTINATION "${destination}")
endfunction()

# Links each entry of the installed LLVM's FROM directory into our TO.
# LATER names entries that a package may add after this build.
function(mirror_directory from to)
  cmake_parse_arguments(ARG "" "" "EXCEPT;LATER" ${ARGN})
  file(GLOB entries RELATIVE "${from}" "${from}/*")
  list(APPEND entries ${ARG_LATER})
  list(REMOVE_DUPLICATES entries)
  list(REMOVE_ITEM entries ${ARG_EXCEPT})
  foreach(entry ${entries})
    add_prefix_link("${from}/${entry}" "${to}/${entry}")
  endforeach()
endfunction()

get_property(tools GLOBAL PROPERTY DROPIN_TOOLS)

# These use the Driver through libclang-cpp. A link to one would load the
# distro's library, so they are copied, and pointed at ours.
foreach(tool clang-check clang-scan-deps clang-tidy clangd)
  set(original "${LLVM_TOOLS_BINARY_DIR}/${tool}")
  set(copy "${PROJECT_BINARY_DIR}/bin/${tool}")
  if(EXISTS "${original}")
    find_program(DROPIN_PATCHELF patchelf REQUIRED)
    if(IS_SYMLINK "${copy}")
      file(REMOVE "${copy}")
    endif()
    add_custom_command(OUTPUT "${copy}" DEPENDS "${original}" "${DROPIN_LIBCLANG_CPP}"
      COMMAND "${DROPIN_PATCHELF}" --output "${copy}" --force-rpath
        --set-rpath "$ORIGIN/../lib:${LLVM_LIBRARY_DIR}" "${original}"
      VERBATIM)
    add_custom_target(copy-of-${tool} ALL DEPENDS "${copy}")
    install(PROGRAMS "${copy}" DESTINATION bin)
    list(APPEND tools ${tool})
  endif()
endforeach()

add_clang_symlink(clang++-${LLVM_VERSION_MAJOR} clang)
get_property(links GLOBAL PROPERTY DROPIN_LINKS)
foreach(link ${links})
  get_property(tool GLOBAL PROPERTY DROPIN_TOOL_OF_${link})
  add_prefix_link(${tool} bin/${link})
endforeach()
mirror_directory("${LLVM_TOOLS_BINARY_DIR}" bin
  EXCEPT ${tools} ${links} clang-${LLVM_VERSION_MAJOR}
  LATER lld ld.lld lld-link wasm-ld)
add_prefix_link(${soname} lib/libclang-cpp.so)
mirror_directory("${LLVM_LIBRARY_DIR}" lib
  EXCEPT clang libclang-cpp.so libclang-cpp${LLVM_VERSION_MAJOR}.so ${soname}
  LATER libc++.a libc++.so libc++abi.a libc++abi.so libunwind.a libunwind.so
        amdgcn-amd-amdhsa nvptx64-nvidia-cuda libomptarget.so)
add_prefix_link("${DROPIN_LLVM_PREFIX}/include" include)

set(resources lib/clang/${LLVM_VERSION_MAJOR})
set(installed_resources "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
mirror_directory("${installed_resources}" ${resources} EXCEPT include
  LATER amdgcn bin lib lib64 share)

# The resource headers are links too, but for those that the patches edit or add.
# What an earlier build or install left is removed first, because writing through
# one of its links would change the installed LLVM.
set(headers ${resources}/include)
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/${headers}")
install(CODE "file(REMOVE_RECURSE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${headers}\")")

set(patched_headers ${patched_files})
list(FILTER patched_headers INCLUDE REGEX "^clang/lib/Headers/")
list(TRANSFORM patched_headers REPLACE "^clang/lib/Headers/" "")
list(REMOVE_ITEM patched_headers CMakeLists.txt)
file(GLOB_RECURSE other_headers RELATIVE "${installed_resources}/include"
  "${installed_resources}/include/*")
list(REMOVE_ITEM other_headers ${patched_headers})
foreach(header ${other_headers})
  add_prefix_link("${installed_resources}/include/${header}" ${headers}/${header})
endforeach()
foreach(header ${patched_headers})
  set(copy "${PROJECT_BINARY_DIR}/${headers}/${header}")
  configure_file("${DROPIN_SOURCE_DIR}/clang/lib/Headers/${header}" "${copy}" COPYONLY)
  cmake_path(GET header PARENT_PATH directory)
  install(FILES "${copy}" DESTINATION ${headers}/${directory})
endforeach()

configure_file(utils/cmake/installed/ClangCUDA.cmake share/cmake/ClangCUDA.cmake COPYONLY)
install(FILES utils/cmake/installed/ClangCUDA.cmake DESTINATION share/cmake)

install(FILES LICENSE.TXT README.md DESTINATION share/doc/${PROJECT_NAME})
