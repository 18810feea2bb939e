i18n = import('i18n')
data_dir = get_option('datadir')

# Each of these is a template, and the folder that its translated form is installed in.
desktop_files = {}
foreach name, place : {
  'desktop': [app_id + '.desktop', 'applications'],
  'metainfo': [app_id + '.metainfo.xml', 'metainfo'],
  'mime': [app_id + '.mime.xml', 'mime' / 'packages'],
}
  desktop_files += {
    name: i18n.merge_file(
      input: place[0] + '.in',
      output: place[0],
      type: name == 'desktop' ? 'desktop' : 'xml',
      po_dir: meson.project_source_root() / 'po',
      install: get_option('window'),
      install_dir: data_dir / place[1],
    ),
  }
endforeach

if get_option('window')
  install_subdir('icons', install_dir: data_dir)
  import('gnome').post_install(
    gtk_update_icon_cache: true,
    update_desktop_database: true,
    update_mime_database: true,
  )
endif
