#include "app/application.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

int main(int argc, char **argv) {
  (void)setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, UP_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_set_application_name("Upstar");

  g_autoptr(UpApplication) application = up_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
