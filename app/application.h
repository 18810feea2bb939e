/* The program: its command line, its engine, and its one window. Each run is a process of its own,
 * so it needs no bus, and one long search never holds up another document. */
#pragma once

#include <adwaita.h>

#define UP_TYPE_APPLICATION (up_application_get_type())
G_DECLARE_FINAL_TYPE(UpApplication, up_application, UP, APPLICATION, AdwApplication)

UpApplication *up_application_new(void);
