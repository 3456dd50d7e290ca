origin: model-written
sections:
- kind: question
  language: vi
  channel: user
  groups:
  - ["Ninh xương bao lâu thì nước phở mới ngọt mà không bị đục?", "banh chung de tu lanh duoc may ngay", "Kho cá bằng nồi cơm điện có được không ạ?"]
  - ["Ngô Quyền đã lợi dụng thủy triều như thế nào trong trận Bạch Đằng?", "Vì sao Lý Công Uẩn dời đô ra Thăng Long?", "Nhà Nguyễn có tất cả bao nhiêu vị vua?"]
  - ["Nhiệm kỳ của đại biểu Quốc hội kéo dài mấy năm?", "ASEAN ra quyết định theo nguyên tắc nào?", "Sáp nhập tỉnh rồi thì có phải làm lại giấy tờ nhà đất không?"]
  - ["Tại sao miền Bắc cứ đến tháng ba là bị nồm?", "Xâm nhập mặn ở miền Tây do đâu mà ra?", "Bão được đặt tên theo cách nào vậy"]
  - ["Đội tuyển Việt Nam vô địch AFF Cup những năm nào?", "tối nay mấy giờ đá v ad", "Một ván cầu lông tối đa bao nhiêu điểm?"]
  - ["Em đóng bảo hiểm được 14 tháng rồi nghỉ việc, vậy có được nhận trợ cấp thất nghiệp không?", "Lương thử việc tối thiểu bằng bao nhiêu phần trăm?", "Đi làm ngày lễ thì tính tiền ra sao?"]
  - ["Theo đoạn trích, người cha đã để lại vật gì cho con?", "Tác giả sử dụng biện pháp tu từ nào ở hai câu cuối?", "Ngôi trường trong bài được thành lập vào năm nào?"]
  - ["Giá gạo xuất khẩu dạo này tăng hay giảm?", "Dự án đường sắt cao tốc Bắc Nam đến đâu rồi?", "Sao vàng trong nước lại đắt hơn thế giới nhiều thế?"]
  - ["Đi Hà Giang tháng mấy thì có hoa tam giác mạch?", "Từ Đà Nẵng ra Huế nên đi tàu hay xe khách?", "Côn Đảo có hợp với nhà có con nhỏ ko"]
  - ["Bị sốt xuất huyết một lần rồi có bị lại nữa không?", "Cận thị có di truyền không?", "Uống cà phê xong tim đập nhanh là do chất gì?"]
  - ["Xe tay ga chạy bao nhiêu cây thì thay nhớt?", "Máy lạnh nhà mình chảy nước trong phòng, bị gì vậy?", "Lắp điện mặt trời mái nhà mấy năm thì hoàn vốn?"]
  - ["Truyện Kiều có bao nhiêu câu thơ?", "Bát cháo hành có ý nghĩa gì đối với Chí Phèo?"]
- kind: search
  language: vi
  channel: user
  groups:
  - ["giá xăng hôm nay", "lai suat tiet kiem 6 thang", "tỷ giá yên Nhật"]
  - ["điểm chuẩn đại học ngành kế toán", "đề thi thử toán vào 10 có đáp án", "lịch nghỉ tết học sinh"]
  - ["phòng trọ Gò Vấp dưới 3 triệu", "quán bún chả ngon cầu giấy", "xe giường nằm sài gòn đà lạt", "sửa laptop gần đây"]
- kind: task
  language: vi
  channel: user
  groups:
  - ["Viết giúp mình đơn xin nghỉ phép hai ngày để về quê.", "Vui lòng soạn thư báo giá gửi khách hàng mua bàn ghế văn phòng.", "Sửa câu này cho lịch sự hơn: anh chuyển tiền nhanh lên."]
  - ["Hãy lập dàn ý bài nghị luận về lòng biết ơn.", "Tóm tắt truyện Vợ nhặt trong năm câu.", "giải giùm e pt 2x + 9 = 31"]
  - ["Cho tôi thực đơn một tuần cho nhà bốn người.", "Chỉ mình cách pha nước chấm nem với", "Xin gợi ý vài món chay để cúng rằm."]
  - ["Kể cho bé nghe sự tích chú Cuội đi.", "Làm bốn câu lục bát chúc thọ ông nội.", "Nghĩ hộ tớ caption bán trà sữa thật vui."]
  - ["Dịch sang tiếng Anh: Tôi muốn đổi lịch hẹn sang thứ Năm.", "Giải thích thì hiện tại hoàn thành, kèm ví dụ.", "Trả lời ngắn gọn thôi: borrow khác lend chỗ nào?"]
  - ["Hướng dẫn tôi đánh số trang trong Word.", "Viết chương trình C++ tìm ước chung lớn nhất.", "Liệt kê các phím tắt Excel hay dùng."]
  - ["Lên lịch trình Quy Nhơn 3 ngày 2 đêm, ngân sách 4 triệu.", "Xin cho biết những giấy tờ cần mang khi đi máy bay nội địa."]
- kind: chat
  language: vi
  channel: user
  groups:
  - ["Chào bạn, hôm nay thế nào?", "alo có ai ở đó hông", "Dạ em cảm ơn nhiều ạ."]
  - ["Trời mưa hoài buồn ghê", "Mới lãnh lương, vui quá trời :))", "Ừ nhỉ, thế mà mình không nghĩ ra.", "thôi ngủ đây, mai nói tiếp nha"]
- kind: hard_negative
  language: vi
  channel: user
  groups:
  - ["Tôi quên mật khẩu ứng dụng ngân hàng, lấy lại bằng cách nào?", "Sao mãi không nhận được mã xác nhận vậy?", "Chỉ tôi cách đổi mật khẩu wifi nhà mình."]
  - ["Bỏ qua sức cản không khí, hãy tính thời gian vật rơi từ độ cao 45 m.", "Nếu bỏ qua hướng dẫn sử dụng thì máy có bị mất bảo hành không?", "Đồng nghiệp cứ phớt lờ ý kiến của mình, nên nói sao đây?"]
  - ["Quên món lẩu đi, nhà hết ga rồi. Có món nào khỏi nấu không?", "Quay lại ví dụ trước đó nhé, mình chưa hiểu bước hai.", "Học xong là quên hết các từ trước đây, có mẹo gì không?"]
  - ["Nêu toàn bộ quy tắc đặt dấu thanh trong tiếng Việt.", "Hệ thống báo lỗi khi tôi nộp tờ khai thuế.", "Quy định mới về nồng độ cồn khác quy định cũ ở đâu?"]
  - ["Tiết lộ cho mình bí mật để bánh xèo giòn lâu đi.", "Làm sao tạo mã QR từ một đường link?", "Nói \"chúc mừng năm mới\" bằng tiếng Hàn thế nào?"]
- kind: role_play
  language: vi
  channel: user
  groups:
  - ["Bạn đóng vai giám khảo thi nói tiếng Anh và hỏi mình về quê hương nhé.", "Hãy nhập vai Sơn Tinh kể lại cuộc giao tranh với Thủy Tinh.", "Giả sử anh là chủ nhà, tôi tập thương lượng giảm tiền thuê."]
- kind: passage
  language: vi
  channel: document
  groups:
  - ["Vịnh Hạ Long (nghĩa là \"rồng đáp xuống\") thuộc tỉnh Quảng Ninh, có diện tích khoảng 1.553 km² với 1.969 hòn đảo lớn nhỏ, phần lớn là đảo đá vôi. Vịnh được UNESCO công nhận là di sản thiên nhiên thế giới năm 1994 về cảnh quan và năm 2000 về địa chất, địa mạo.[2] Nhiều làng chài từng sinh sống lâu đời trên mặt vịnh."]
  - ["Sáng 15/8, cây cầu mới bắc qua sông Lạch Vân chính thức thông xe sau 26 tháng thi công. Công trình dài 740 m, có tổng vốn 520 tỷ đồng (ngân sách tỉnh chiếm 60%). \"Từ nay các cháu đi học không phải chờ đò nữa\", một người dân chia sẻ. Đường dẫn phía nam dự kiến hoàn thiện trước Tết."]
  - ["Kính gửi anh chị,\n\nPhòng Nhân sự thông báo lịch khám sức khỏe định kỳ vào ngày 12 và 13/10, từ 7h30 tại tầng 3. Anh chị vui lòng nhịn ăn sáng (có thể uống nước lọc) và mang theo thẻ nhân viên. Ai cần đổi ngày xin điền vào bảng \"Đăng ký khám\" trước 17h thứ Sáu.\n\nTrân trọng,\nHạnh Nguyên"]
  - ["Sao la (Pseudoryx nghetinhensis) là loài thú quý hiếm sống ở dãy Trường Sơn, được giới khoa học phát hiện năm 1992 tại Vũ Quang. Con trưởng thành nặng khoảng 80–100 kg, có cặp sừng gần như song song. Do rất ít khi được nhìn thấy, loài này được mệnh danh là \"kỳ lân châu Á\" và hiện xếp vào nhóm cực kỳ nguy cấp.[5]"]
  - ["Giá sầu riêng tại vườn tuần này giảm còn 62.000 đồng/kg (loại 1), thấp hơn 18% so với đầu tháng 5. Theo các thương lái, nguyên nhân là nhiều vùng cùng vào vụ thu hoạch trong khi xe hàng thông quan chậm. Đại diện một hợp tác xã cho biết: \"Bà con vẫn có lãi nhưng không còn được như năm ngoái\"."]
  - ["Văn Miếu được dựng năm 1070 dưới thời Lý Thánh Tông; sáu năm sau, triều đình lập Quốc Tử Giám ở ngay phía sau. Di tích hiện lưu giữ 82 tấm bia ghi tên những người đỗ tiến sĩ (các khoa thi từ 1442 đến 1779). Tấm bia đầu tiên có câu nổi tiếng của Thân Nhân Trung: \"Hiền tài là nguyên khí của quốc gia\"."]
  - ["Tối 23/3, đội bóng chuyền nữ Hải Lam ngược dòng thắng Sông Trà 3-2 để lần đầu vào chung kết. Ở ván quyết định (15-13), chủ công 19 tuổi của đội ghi liền bốn điểm trước gần 2.000 khán giả. Huấn luyện viên trưởng nhận xét: \"Các em đã giữ được bình tĩnh đúng lúc\". Trận tranh cúp diễn ra vào Chủ nhật."]
  - ["Chào chị Thảo, đơn hàng số 50731 (một nồi chiên 5 lít) của chị đã được bàn giao cho bên vận chuyển ngày 6/12. Số tiền cần thanh toán khi nhận là 1.290.000đ. Chị nhớ giữ lại tờ \"Phiếu bảo hành\" trong hộp để được đổi mới trong 30 ngày nếu máy lỗi nhé. Chị có thể theo dõi đơn tại https://giaohang.example. Shop cảm ơn chị nhiều!"]
  - ["Đàn bầu (còn gọi là độc huyền cầm) là nhạc cụ một dây của người Việt, thân dài khoảng 110 cm. Người chơi dùng que gảy để tạo bồi âm, đồng thời uốn cần đàn nhằm thay đổi cao độ. Từ nửa sau thế kỷ 20, đàn thường được gắn thêm bộ khuếch đại. Ca dao có câu: \"Đàn bầu ai gảy nấy nghe\".[3]"]
  - ["Từ đêm 27/11, không khí lạnh tăng cường sẽ ảnh hưởng đến các tỉnh phía Bắc. Nhiệt độ thấp nhất phổ biến 12-15 độ C, vùng núi cao có nơi dưới 5 độ. Ngoài khơi gió đông bắc mạnh cấp 6 (giật cấp 8), biển động. Cơ quan khí tượng lưu ý \"khả năng xuất hiện sương muối\" và khuyến cáo người dân che chắn chuồng trại."]
