package org.headnote.cli;

import java.nio.file.Path;

class LocalLegislationTest extends LegislationContract {
    @Override
    Headnote deploy(Path folder) {
        return Headnote.in(folder);
    }
}
