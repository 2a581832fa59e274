<?xml version="1.0" encoding="UTF-8"?>
<component-set>
  <components>
    <!-- Maven asks the reader named "ide" before it asks any repository. -->
    <component>
      <role>org.eclipse.aether.repository.WorkspaceReader</role>
      <role-hint>ide</role-hint>
      <implementation>dev.initcall.consumers.ReleaseReader</implementation>
    </component>
  </components>
</component-set>
