# po/update writes POTFILES before it extracts, so there is no list to keep by hand.
import('i18n').gettext('upstar', preset: 'glib')
