/** Enriches documents, and runs the pipeline. */
@NullMarked
package org.headnote.indexer;

import org.jspecify.annotations.NullMarked;
