document_lib = static_library(
  'upstar-document',
  'annotations-section.c',
  'annotations.c',
  'block.c',
  'camera.c',
  'document.c',
  'envelope.c',
  'figure-block.c',
  'file.c',
  'format.c',
  'history.c',
  'play.c',
  'section.c',
  'settings.c',
  'site-text.c',
  'site.c',
  'sum-block.c',
  'sum-section.c',
  'text-block.c',
  dependencies: [language_dep, math_dep],
)

document_dep = declare_dependency(link_with: document_lib, dependencies: language_dep)
