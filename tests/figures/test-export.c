#include "engine/document/text-block.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/export.h"
#include "widgets/figures/page-figure.h"

#include <cairo.h>

static const char sample[] = "Amazons(\"x.|#o\") + ToadsAndFrogs(\"t.f\") + Nim(2, 30) + {2|-1/2}";

static UpFigure *page_figure(UpWorker *worker, const char *text) {
  g_autoptr(UpSum) sum = fixture_sum(worker, text);
  g_autoptr(UpPage) page = up_page_new_for_sum(sum);
  g_autoptr(UpPageFacts) facts =
      up_page_facts_compute(worker, page, (UpPageNeeds){.values = true}, NULL);
  return up_page_figure_new(page, facts);
}

static GBytes *export_sample(UpWorker *worker, UpExportFormat format) {
  g_autoptr(GError) error = NULL;
  g_autoptr(UpFigure) figure = page_figure(worker, sample);
  GBytes *bytes = up_figure_export(figure, &(UpExportOptions){.format = format}, &error);
  g_assert_no_error(error);
  return bytes;
}

static void test_same_each_time(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (UpExportFormat format = 0; format < UP_N_EXPORT_FORMATS; format++) {
    g_autoptr(GBytes) first = export_sample(worker, format);
    g_autoptr(GBytes) second = export_sample(worker, format);
    g_assert_true(g_bytes_equal(first, second));
  }
}

static cairo_status_t read_bytes(void *cursor, unsigned char *bytes, unsigned length) {
  memcpy(bytes, *(const char **)cursor, length);
  *(const char **)cursor += length;
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *picture_of(const UpFigure *figure, UpExportOptions options) {
  options.format = UP_EXPORT_PNG;
  g_autoptr(GBytes) png = up_figure_export(figure, &options, NULL);
  const char *cursor = g_bytes_get_data(png, NULL);
  cairo_surface_t *picture = cairo_image_surface_create_from_png_stream(read_bytes, &cursor);
  g_assert_cmpint(cairo_surface_status(picture), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

static void test_cropped_and_grey(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpFigure) figure = page_figure(worker, sample);
  cairo_surface_t *picture = picture_of(figure, (UpExportOptions){.greyscale = true});
  int width = cairo_image_surface_get_width(picture);
  int height = cairo_image_surface_get_height(picture);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture);
  int margin[] = {height, width, height, width};
  for (int i = 0; i < width * height; i++) {
    guint32 colour = pixels[i] & 0xffffff;
    int distance[] = {i / width, i % width, height - 1 - i / width, width - 1 - i % width};
    g_assert_cmphex(colour, ==, (colour & 0xff) * 0x010101);
    for (guint side = 0; colour != 0xffffff && side < G_N_ELEMENTS(margin); side++)
      margin[side] = MIN(margin[side], distance[side]);
  }
  for (guint side = 0; side < G_N_ELEMENTS(margin); side++) {
    g_assert_cmpint(margin[side], >=, 2);
    g_assert_cmpint(margin[side], <=, 10);
  }
  cairo_surface_destroy(picture);
}

static void test_preview_size(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpFigure) figure = page_figure(worker, sample);
  cairo_surface_t *picture = picture_of(figure, (UpExportOptions){.max_pixels = 320});
  g_assert_cmpint(
      MAX(cairo_image_surface_get_width(picture), cairo_image_surface_get_height(picture)), ==,
      320);
  cairo_surface_destroy(picture);
}

static void test_one_term(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const char *text = "Domineering(2,2) + Clobber(\"xxo\")";
  g_autoptr(UpSum) sum = fixture_sum(worker, text);
  g_autoptr(UpSumFacts) facts = fixture_facts(worker, text);
  g_autoptr(UpBlock) block = up_sum_block_new(sum);
  g_autoptr(UpFigure) figure =
      up_block_term_figure_new(up_block_as_sum(block), 1, &(UpBlockFacts){.sum = facts});
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  g_assert_cmpuint(seen->pieces[UP_PIECE_LEFT_STONE], ==, 2);
  g_assert_cmpuint(seen->labels->len, ==, 1);
  g_assert_nonnull(seen_label(seen, "${=}\\;{\\uparrow}{}$"));
}

static void test_too_large(void) {
  g_autofree char *lines = g_strnfill(6000, '\n');
  g_autofree char *text = g_strconcat("top", lines, "foot", NULL);
  g_autoptr(UpBlock) block = up_text_block_new(text);
  g_autoptr(UpPage) page = up_page_new(NULL, &block, 1);
  g_autoptr(UpFigure) figure = up_page_figure_new(page, NULL);
  for (UpExportFormat format = 0; format < UP_N_EXPORT_FORMATS; format++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(up_figure_export(figure, &(UpExportOptions){.format = format}, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/export/same-each-time", test_same_each_time);
  test_add_job("/export/cropped-and-grey", test_cropped_and_grey);
  test_add_job("/export/preview-size", test_preview_size);
  test_add_job("/export/one-term", test_one_term);
  g_test_add_func("/export/too-large", test_too_large);
  return g_test_run();
}
