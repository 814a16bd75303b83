# Fills in upstream's lit.site.cfg.py.in, so that its tests run on the drop-in.
block()
  set(LIT_SITE_CFG_IN_HEADER "import os\npath = os.path.abspath")
  set(LLVM_SOURCE_DIR "${DROPIN_SOURCE_DIR}/llvm")
  set(CLANG_SOURCE_DIR "${DROPIN_SOURCE_DIR}/clang")
  set(CLANG_BINARY_DIR "${PROJECT_BINARY_DIR}/upstream")
  set(LLVM_TOOLS_DIR "${PROJECT_BINARY_DIR}/bin")
  set(CURRENT_TOOLS_DIR "${PROJECT_BINARY_DIR}/bin")
  set(LLVM_LIBS_DIR "${PROJECT_BINARY_DIR}/lib")
  set(SHLIBDIR "${PROJECT_BINARY_DIR}/lib")
  set(LLVM_PLUGIN_EXT "${CMAKE_SHARED_MODULE_SUFFIX}")
  set(HOST_ARCH "${CMAKE_SYSTEM_PROCESSOR}")
  set(ENABLE_SHARED ON)
  set(LLVM_INCLUDE_EXAMPLES ON)
  set(CLANG_LINK_CLANG_DYLIB ON)

  file(STRINGS "${DROPIN_LLVM_PREFIX}/include/clang/Config/config.h" defines
    REGEX "^#define [A-Z_]+ 1$")
  foreach(define ${defines})
    string(REGEX REPLACE "#define ([A-Z_]+) 1" "\\1" name "${define}")
    set(${name} ON)
  endforeach()

  # Each bare @NAME@ in the template has to become a Python truth value.
  set(template "${CLANG_SOURCE_DIR}/test/lit.site.cfg.py.in")
  file(STRINGS "${template}" switches REGEX " = @[A-Z0-9_]+@$")
  foreach(switch ${switches})
    string(REGEX REPLACE ".*@([A-Z0-9_]+)@" "\\1" name "${switch}")
    if(${name})
      set(${name} True)
    else()
      set(${name} False)
    endif()
  endforeach()

  file(READ "${template}" site)
  file(CONFIGURE OUTPUT upstream/test/lit.site.cfg.py @ONLY CONTENT "${site}
lit_config.load_config(config, r'@PROJECT_SOURCE_DIR@/test/portability.cfg.py')")
endblock()
