"""The segment tracker."""
