package org.headnote.cli;

import org.junit.jupiter.api.extension.RegisterExtension;

class ClusterAmericanSourcesTest extends AmericanSourcesContract {
    @RegisterExtension
    final WorkingCluster cluster = new WorkingCluster();

    @Override
    Headnote headnote() {
        return cluster.deploy(folder);
    }
}
