/* A line across a thermograph at one temperature, with the values of both walls there. */
#pragma once

#include "widgets/figures/thermograph-plot.h"

typedef struct UpReadout UpReadout;

/* For a pointer, the temperature is named too, and the labels keep clear of the line. Otherwise
 * they stand on it, within the frame. The plot outlives the read-out. */
UpReadout *up_readout_new(const UpPlot *plot, const UpThermograph *thermograph,
                          mpq_srcptr temperature, bool for_pointer);
void up_readout_draw(const UpReadout *readout, UpCanvas *canvas);
void up_readout_free(UpReadout *readout);
