#pragma once

#define UP_CENSUS_EXHIBITS(EXHIBIT)
