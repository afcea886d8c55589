/** Benchmarks. */
@NullMarked
package org.headnote.bench;

import org.jspecify.annotations.NullMarked;
