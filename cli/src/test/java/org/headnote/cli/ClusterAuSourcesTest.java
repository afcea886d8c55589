package org.headnote.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClusterAuSourcesTest extends AuSourcesContract {
    @RegisterExtension
    final WorkingCluster cluster = new WorkingCluster();

    @Override
    Headnote deploy(Path folder) {
        return cluster.deploy(folder);
    }
}
