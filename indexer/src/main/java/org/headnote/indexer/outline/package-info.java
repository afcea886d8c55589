/** Finds the provisions of an enactment that arrives as plain text. */
@NullMarked
package org.headnote.indexer.outline;

import org.jspecify.annotations.NullMarked;
