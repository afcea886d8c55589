/** The tools of the India set, as adapters over research. */
@NullMarked
package org.headnote.mcp.india;

import org.jspecify.annotations.NullMarked;
