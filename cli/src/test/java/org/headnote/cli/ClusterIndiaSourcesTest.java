package org.headnote.cli;

import org.junit.jupiter.api.extension.RegisterExtension;

class ClusterIndiaSourcesTest extends IndiaSourcesContract {
    @RegisterExtension
    static final WorkingCluster CLUSTER = new WorkingCluster();

    @Override
    Headnote headnote() {
        return CLUSTER.deploy(folder);
    }
}
