/** The page that shows what the corpus holds and lacks. */
@NullMarked
package org.headnote.mcp.pages.coverage;

import org.jspecify.annotations.NullMarked;
