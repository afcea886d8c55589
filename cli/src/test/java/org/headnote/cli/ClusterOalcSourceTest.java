package org.headnote.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClusterOalcSourceTest extends OalcSourceContract {
    @RegisterExtension
    static final WorkingCluster CLUSTER = new WorkingCluster();

    @Override
    Headnote deploy(Path folder) {
        return CLUSTER.deploy(folder);
    }
}
