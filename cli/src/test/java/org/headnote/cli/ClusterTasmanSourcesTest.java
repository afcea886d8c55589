package org.headnote.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClusterTasmanSourcesTest extends TasmanSourcesContract {
    @RegisterExtension
    static final WorkingCluster CLUSTER = new WorkingCluster();

    private Headnote headnote;

    @BeforeAll
    void deploy(@TempDir Path folder) {
        headnote = CLUSTER.deploy(folder);
    }

    @Override
    Headnote headnote() {
        return headnote;
    }
}
