/* Unbounded boards in documents: the sample of version 5, which must never change, and cameras. */
#include "engine/games/chess/position.h"
#include "tests/document/fixtures.h"

#define FAR G_GINT64_CONSTANT(1000000000000)

static void test_sample(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *version = g_strdup_printf("Version=%d", UP_DOCUMENT_VERSION);
  g_autoptr(GString) sample = fixture_version_text(5);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpDocument) document = up_document_read(worker, sample->str, sample->len, &error);
  g_assert_no_error(error);

  const UpSumBlock *flat = up_page_find_sum(document->pages[0], NULL);
  const UpChess *shown = up_position_chess(up_sum_block_shown(flat)->terms[0])->study.chess;
  g_assert_true(
      up_camera_equal(&flat->camera, &(UpCamera){{5, FAR, 0}, 0.25, -0.5, 12.5, .ranks = 9}));
  g_assert_cmpint(up_chess_at(shown, (UpCoord){5, FAR, 0}).kind, ==, UP_ROOK);
  g_assert_cmpint(up_chess_at(shown, (UpCoord){8, FAR, 0}).kind, ==, UP_PAWN);
  g_assert_cmpint(up_chess_at(shown, (UpCoord){8, 4, 0}).kind, ==, UP_NO_MAN);
  g_assert_true(up_site_equal(&up_annotations_get(flat->annotations, 1)->to,
                              &(UpSite){UP_SITE_COORD, 0, {5, UP_LIMIT_COORDINATE}}));
  g_assert_cmpint(up_page_find_sum(document->pages[1], NULL)->camera.square.z, ==, -1);

  g_autofree char *written = up_document_write(document, NULL);
  g_string_replace(sample, "Version=5", version, 1);
  g_assert_cmpstr(written, ==, sample->str);
}

/* What is replaced, by what, and what the message must say. */
static const char *const damages[][3] = {
    {"Centre=5,1000000000000", "Centre=5", "Centre: “5” is not a square"},
    {"Centre=5,1000000000000", "Centre=5,4611686018427387905", "is not a square within the limit"},
    {"Centre=5,1000000000000", "Centre=1,2,3,4", "Centre: “1,2,3,4” is not a square"},
    {"Centre=5,1000000000000\n", "", "this key does not belong"},
    {"Offset=0.25", "Offset=0.75", "Offset: “0.75,-0.5” is not two numbers"},
    {"Window=12.5,9", "Window=0,9", "Window: “0,9” is not two numbers"},
    {"Window=12.5,9", "Window=nan,9", "Window: “nan,9” is not two numbers"},
    {"Window=12.5,9", "Window=12.5", "Window: “12.5” is not two numbers"},
    {"Window=12.5,9\n", "", "Window: this key is missing"},
    {"at(-3,1)", "at(-3)", "Mark1: “1:at(-3)” is not a place"},
    {"4611686018427387904)", "4611686018427387905)", "is not a place"},
    {"Kb9", "Kc9", "Line1: move 2: "},
};

static void test_damage(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (guint i = 0; i < G_N_ELEMENTS(damages); i++)
    fixture_assert_damaged(worker, 5, damages[i]);
}

static void test_camera_is_exact(void) {
  UpCamera camera = {{UP_LIMIT_COORDINATE - 3, -FAR, 0}, .files = 8, .ranks = 8};

  for (guint i = 0; i < 9; i++)
    camera = up_camera_moved(camera, 0.25, -0.125);
  g_assert_true(up_camera_equal(
      &camera, &(UpCamera){{UP_LIMIT_COORDINATE - 1, -FAR - 1, 0}, 0.25, -0.125, 8, .ranks = 8}));

  camera = up_camera_moved(camera, 1e300, -1e300);
  g_assert_true(
      up_coord_equal(camera.square, (UpCoord){UP_LIMIT_COORDINATE, -UP_LIMIT_COORDINATE, 0}));
}

static void test_camera_after_edits(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) near = fixture_sum(worker, "Chess(\"K1,1\")");
  g_autoptr(UpSum) far = fixture_sum(worker, "Chess(\"K1,1|k900,900\")");
  g_autoptr(UpBlock) first = up_sum_block_new(near);
  g_autoptr(UpBlock) edited = up_sum_block_replace_term(up_block_as_sum(first), 0, far->terms[0]);
  g_autoptr(UpBlock) replaced = up_sum_block_set_sum(up_block_as_sum(edited), near);

  g_assert_true(up_camera_equal(&up_block_as_sum(edited)->camera,
                                &(UpCamera){{1, 1, 0}, .files = 5, .ranks = 5}));
  g_assert_false(up_camera_is_set(&up_block_as_sum(replaced)->camera));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/document/chess/sample", test_sample);
  test_add_job("/document/chess/damage", test_damage);
  test_add_job("/document/chess/camera-after-edits", test_camera_after_edits);
  g_test_add_func("/document/chess/camera-is-exact", test_camera_is_exact);
  return g_test_run();
}
