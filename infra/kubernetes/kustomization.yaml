apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: headnote
images:
  - {name: headnote, newName: registry.example/headnote, newTag: 0.1.0}
resources: [settings.yaml, shared.yaml, query.yaml, indexer.yaml, ocr.yaml, crawl.yaml]
