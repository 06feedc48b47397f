// RUN: mlir-opt %s -allow-unregistered-dialect -test-vector-warp-distribute=propagate-distribution \
// RUN:   | FileCheck %s

// CHECK-LABEL: func @range_from_the_region(
// CHECK-SAME:    %{{.*}}: index, %[[STEP:.*]]: index)
// CHECK:         %[[WARP:.*]]:{{[0-9]}} = vector.warp_execute_on_lane_0
// CHECK:           %[[LB:.*]] = "test.lb"
// CHECK:           %[[UB:.*]] = "test.ub"
// CHECK:           vector.yield %{{[0-9]+}}, %[[LB]], %[[UB]] :
// CHECK:         scf.for %{{.*}} = %[[WARP]]#1 to %[[WARP]]#2 step %[[STEP]]
// CHECK-NEXT:      vector.warp_execute_on_lane_0({{.*}} args(%{{.*}}, %[[WARP]]#1 :
func.func @range_from_the_region(%lane: index, %step: index) -> vector<4xf32> {
  %result = vector.warp_execute_on_lane_0(%lane)[32] -> (vector<4xf32>) {
    %init = "test.init"() : () -> vector<128xf32>
    %lb = "test.lb"() : () -> index
    %ub = "test.ub"() : () -> index
    %last = scf.for %i = %lb to %ub step %step iter_args(%x = %init) -> vector<128xf32> {
      %next = "test.next"(%x, %i, %lb) : (vector<128xf32>, index, index) -> vector<128xf32>
      scf.yield %next : vector<128xf32>
    }
    vector.yield %last : vector<128xf32>
  }
  return %result : vector<4xf32>
}
