// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Skeletons",
    targets: [
        .target(name: "SnapshotTesting"),
        .target(name: "UITests"),
        .testTarget(name: "SkeletonTests", dependencies: ["SnapshotTesting"]),
    ]
)
