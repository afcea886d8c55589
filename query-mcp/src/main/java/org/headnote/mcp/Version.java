package org.headnote.mcp;

import static java.util.Objects.requireNonNullElse;

public final class Version {
    public static final String CURRENT =
            requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "development");

    private Version() {}
}
