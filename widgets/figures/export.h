/* Figures as files. The output is cropped to the ink, is the same byte for byte on each run and in
 * each locale, and is vector but for PNG. Call these on the thread that made the figure. */
#pragma once

#include "widgets/figures/figure.h"

typedef enum {
  UP_EXPORT_SVG,
  UP_EXPORT_PDF,
  UP_EXPORT_PNG,
  UP_EXPORT_TIKZ,
  UP_N_EXPORT_FORMATS,
} UpExportFormat;

typedef struct {
  UpExportFormat format;
  bool greyscale;
  /* A PNG has 300 pixels to the inch, or fewer so that neither side passes this; 0 for the most
   * that the format allows. A preview is a PNG with a few hundred here. */
  guint max_pixels;
} UpExportOptions;

/* With its dot: ".svg". */
const char *up_export_suffix(UpExportFormat format);

/* By the suffix, in any letter case. False if it is none of the formats'. */
bool up_export_format_for_path(const char *path, UpExportFormat *format);

/* A figure that is larger than the format allows is scaled down. Fails, with UP_ERROR_LIMIT, if
 * nothing could be read of it then, or if LaTeX could not hold it. */
GBytes *up_figure_export(const UpFigure *figure, const UpExportOptions *options, GError **error);

/* As up_file_replace() does it: on failure the old file is whole. */
bool up_figure_export_file(const UpFigure *figure, const UpExportOptions *options, const char *path,
                           GError **error);
