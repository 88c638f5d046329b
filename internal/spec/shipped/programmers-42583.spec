# 다리를 지나는 트럭
bridge_length 1..10000, weight 1..10000
truck_weights[1..10000] 1..weight
call: solution(bridge_length, weight, truck_weights)
