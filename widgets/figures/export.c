#include "widgets/figures/export.h"

#include "engine/document/file.h"
#include "widgets/figures/cairo-canvas.h"
#include "widgets/figures/tikz.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>

/* In points. The longest side is 200 inches, which PDF readers and TeX's dimensions both allow. */
#define MARGIN 1.0
#define LONGEST_SIDE 14000.0
#define LEAST_SCALE 0.25

#define PNG_SCALE (300.0 / 72)
#define PNG_LONGEST_SIDE 16000.0
#define PNG_MOST_PIXELS 25e6

static const char *const suffixes[UP_N_EXPORT_FORMATS] = {".svg", ".pdf", ".png", ".tex"};

/* The figure as it goes onto the page. */
typedef struct {
  const UpFigure *figure;
  UpPalette palette;
  UpFrame frame;
  UpSize size;
} Sheet;

const char *up_export_suffix(UpExportFormat format) {
  return suffixes[format];
}

bool up_export_format_for_path(const char *path, UpExportFormat *format) {
  const char *suffix = strrchr(path, '.');
  for (UpExportFormat each = 0; suffix != NULL && each < UP_N_EXPORT_FORMATS; each++) {
    if (g_ascii_strcasecmp(suffix, suffixes[each]) == 0) {
      *format = each;
      return true;
    }
  }
  return false;
}

static cairo_status_t append_bytes(void *text, const unsigned char *bytes, unsigned length) {
  g_string_append_len(text, (const char *)bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t draw_sheet(const Sheet *sheet, cairo_surface_t *surface,
                                 UpCairoTarget target) {
  cairo_t *cr = cairo_create(surface);
  if (target == UP_TARGET_IMAGE) {
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
  }
  up_cairo_render(cr, target, sheet->palette, sheet->figure, sheet->frame);
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  return status;
}

static cairo_surface_t *new_surface(UpCairoTarget target, UpSize size, GString *file) {
  if (target == UP_TARGET_IMAGE)
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height);
  if (target == UP_TARGET_SVG) {
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append_bytes, file, size.width, size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return surface;
  }
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(append_bytes, file, size.width, size.height);
  cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Upstar");
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  return surface;
}

static gboolean renumber_id(const GMatchInfo *match, GString *result, gpointer numbers) {
  g_autofree char *kind = g_match_info_fetch(match, 1);
  char *id = g_match_info_fetch(match, 0);
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, id));
  if (number == 0)
    number = g_hash_table_size(numbers) + 1;
  g_hash_table_insert(numbers, id, GUINT_TO_POINTER(number));
  g_string_append_printf(result, "%s%u", kind, number);
  return FALSE;
}

/* Cairo numbers surfaces through the life of the process, and names SVG elements after them. */
static GBytes *renumber_surfaces(const GString *svg) {
  g_autoptr(GRegex) id = g_regex_new("(surface|source-)\\d+", G_REGEX_RAW, 0, NULL);
  g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  char *text = g_regex_replace_eval(id, svg->str, svg->len, 0, 0, renumber_id, numbers, NULL);
  return g_bytes_new_take(text, strlen(text));
}

static GBytes *render_with_cairo(const Sheet *sheet, UpCairoTarget target, GError **error) {
  g_autoptr(GString) file = g_string_new(NULL);
  cairo_surface_t *surface = new_surface(target, sheet->size, file);
  cairo_status_t status = draw_sheet(sheet, surface, target);
  if (status == CAIRO_STATUS_SUCCESS && target == UP_TARGET_IMAGE)
    status = cairo_surface_write_to_png_stream(surface, append_bytes, file);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);

  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("The figure could not be drawn: %s"),
                cairo_status_to_string(status));
    return NULL;
  }
  return target == UP_TARGET_SVG ? renumber_surfaces(file)
                                 : g_string_free_to_bytes(g_steal_pointer(&file));
}

static double pixel_scale(UpRect crop, guint max_pixels) {
  double longest = max_pixels > 0 ? MIN(max_pixels, PNG_LONGEST_SIDE) : PNG_LONGEST_SIDE;
  return MIN(MIN(PNG_SCALE, longest / MAX(crop.width, crop.height)),
             sqrt(PNG_MOST_PIXELS / (crop.width * crop.height)));
}

GBytes *up_figure_export(const UpFigure *figure, const UpExportOptions *options, GError **error) {
  UpRect crop = up_rect_grow(up_figure_ink(figure), MARGIN);
  double scale = MIN(1, LONGEST_SIDE / MAX(crop.width, crop.height));
  bool png = options->format == UP_EXPORT_PNG;
  if (scale < LEAST_SCALE || (png && pixel_scale(crop, 0) < LEAST_SCALE)) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("The figure, of %.0f by %.0f points, is beyond the limit on a page's size"),
                crop.width, crop.height);
    return NULL;
  }
  if (png)
    scale = pixel_scale(crop, options->max_pixels);

  /* Cairo clips a vector page to whole points. The spare fraction goes half to each side. */
  UpSize size = {MAX(1, ceil(scale * crop.width - 1e-6)), MAX(1, ceil(scale * crop.height - 1e-6))};
  UpPoint centre = up_rect_centre(crop);
  Sheet sheet = {figure,
                 options->greyscale ? UP_PALETTE_GREYSCALE : UP_PALETTE_PRINT,
                 {{size.width / 2 - scale * centre.x, size.height / 2 - scale * centre.y}, scale},
                 size};
  if (options->format == UP_EXPORT_TIKZ)
    return up_tikz_render(figure, sheet.palette, sheet.frame, size, error);
  return render_with_cairo(&sheet,
                           png                                ? UP_TARGET_IMAGE
                           : options->format == UP_EXPORT_SVG ? UP_TARGET_SVG
                                                              : UP_TARGET_PDF,
                           error);
}

bool up_figure_export_file(const UpFigure *figure, const UpExportOptions *options, const char *path,
                           GError **error) {
  g_autoptr(GBytes) bytes = up_figure_export(figure, options, error);
  return bytes != NULL &&
         up_file_replace(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
