package org.headnote.mcp.jurisd;

import org.headnote.schemas.Json;
/** How much of a list fits in one result. */
final class Budget {
/** In characters, each leaving room for the notes. */
private static final int USUAL = 15_600;
private static final int MOST = 39_000;

private int left;
private boolean empty = true;

/** The rest is whatever else goes in the result. A caller who names a size may have more than the usual. */
Budget(boolean sized, Object... rest) { left = (sized ? MOST : USUAL) - size(rest); }

/** The first is always admitted, so that paging moves on. */
boolean admits(Object item) {
 left -= size(item) + 1;
 boolean admitted = empty || left >= 0;
 empty = false;
 return admitted;
}

private static int size(Object value) { return Json.MAPPER.writeValueAsString(value).length(); }
}
