package org.headnote.schemas;

import static java.util.Objects.requireNonNullElse;

/** Headnote's own version, from its jar. */
public final class Version {
    public static final String CURRENT =
            requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "development");

    private Version() {}
}
