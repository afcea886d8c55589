/** The page that checks a draft. */
@NullMarked
package org.headnote.mcp.pages.draft;

import org.jspecify.annotations.NullMarked;
