/** The tools of the jurisd set, as adapters over research. */
@NullMarked
package org.headnote.mcp.jurisd;

import org.jspecify.annotations.NullMarked;
