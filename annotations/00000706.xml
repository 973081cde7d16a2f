<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Meslek hayatımın ilk on beş yılında, dünyada kötü bir şeyin olduğu her yere ilk uçakla giden türden bir fotoğrafçıydım</Text><BeginOffset>41</BeginOffset><EndOffset>159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selleri, depremleri, sınır kamplarını ve adını telaffuz edemediğim şehirlerdeki ayaklanmaları çektim</Text><BeginOffset>161</BeginOffset><EndOffset>261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Selleri, depremleri, sınır kamplarını ve adını telaffuz edemediğim şehirlerdeki ayaklanmaları çektim</Text><BeginOffset>161</BeginOffset><EndOffset>261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi bir fotoğrafın her zaman evden çok uzakta bulunduğuna ve ona ulaşmanın en az iki aktarma gerektirdiğine inanıyordum</Text><BeginOffset>263</BeginOffset><EndOffset>382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>321</BeginOffset><EndOffset>323</EndOffset></Span></Conn>
    <Arg1><Span><Text>İyi bir fotoğrafın her zaman evden çok uzakta bulunduğuna</Text><BeginOffset>263</BeginOffset><EndOffset>320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona ulaşmanın en az iki aktarma gerektirdiğine inanıyordum</Text><BeginOffset>324</BeginOffset><EndOffset>382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>384</BeginOffset><EndOffset>389</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meslek hayatımın ilk on beş yılında, dünyada kötü bir şeyin olduğu her yere ilk uçakla giden türden bir fotoğrafçıydım. Selleri, depremleri, sınır kamplarını ve adını telaffuz edemediğim şehirlerdeki ayaklanmaları çektim. İyi bir fotoğrafın her zaman evden çok uzakta bulunduğuna ve ona ulaşmanın en az iki aktarma gerektirdiğine inanıyordum</Text><BeginOffset>41</BeginOffset><EndOffset>382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir otelin banyosunda kayıp kalçamı üç yerinden kırdım</Text><BeginOffset>390</BeginOffset><EndOffset>444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kayıp</Text><BeginOffset>412</BeginOffset><EndOffset>417</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalçamı üç yerinden kırdım</Text><BeginOffset>418</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra bir otelin banyosunda kayıp</Text><BeginOffset>384</BeginOffset><EndOffset>417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra bir otelin banyosunda kayıp kalçamı üç yerinden kırdım</Text><BeginOffset>384</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir savaş muhabiri için pek kahramanca bir son değil</Text><BeginOffset>446</BeginOffset><EndOffset>502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bir savaş muhabiri için pek kahramanca bir son değil</Text><BeginOffset>446</BeginOffset><EndOffset>502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merdiven çıkamadığım için kırk üç yaşında, annemle babamın tek katlı evine geri taşındım</Text><BeginOffset>517</BeginOffset><EndOffset>605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>538</BeginOffset><EndOffset>542</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırk üç yaşında, annemle babamın tek katlı evine geri taşındım</Text><BeginOffset>543</BeginOffset><EndOffset>605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merdiven çıkamadığım</Text><BeginOffset>517</BeginOffset><EndOffset>537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>kırk üç yaşında, annemle babamın tek katlı evine geri taşındım</Text><BeginOffset>543</BeginOffset><EndOffset>605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada fotoğrafı çekilecek kesinlikle hiçbir şey yoktu</Text><BeginOffset>607</BeginOffset><EndOffset>660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Orada fotoğrafı çekilecek kesinlikle hiçbir şey yoktu</Text><BeginOffset>607</BeginOffset><EndOffset>660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yaşlı insan her sabah aynı saatte kalkıyor, aynı masaya oturuyor ve aynı radyo programı hakkında aynı tartışmayı yapıyordu</Text><BeginOffset>662</BeginOffset><EndOffset>788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İki yaşlı insan her sabah aynı saatte kalkıyor</Text><BeginOffset>662</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı masaya oturuyor</Text><BeginOffset>710</BeginOffset><EndOffset>730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>731</BeginOffset><EndOffset>733</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı masaya oturuyor</Text><BeginOffset>710</BeginOffset><EndOffset>730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı radyo programı hakkında aynı tartışmayı yapıyordu</Text><BeginOffset>734</BeginOffset><EndOffset>788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Orada fotoğrafı çekilecek kesinlikle hiçbir şey yoktu. İki yaşlı insan her sabah aynı saatte kalkıyor, aynı masaya oturuyor ve aynı radyo programı hakkında aynı tartışmayı yapıyordu</Text><BeginOffset>607</BeginOffset><EndOffset>788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü haftada, tamamen can sıkıntısından, makinemi buzdolabının üzerine bantladım ve onu her gün sekizi çeyrek geçe tek bir kare çekecek şekilde ayarladım</Text><BeginOffset>790</BeginOffset><EndOffset>945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>873</BeginOffset><EndOffset>875</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçüncü haftada, tamamen can sıkıntısından, makinemi buzdolabının üzerine bantladım</Text><BeginOffset>790</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu her gün sekizi çeyrek geçe tek bir kare çekecek şekilde ayarladım</Text><BeginOffset>876</BeginOffset><EndOffset>945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Üçüncü haftada, tamamen can sıkıntısından, makinemi buzdolabının üzerine bantladım ve onu her gün sekizi çeyrek geçe tek bir kare çekecek şekilde ayarladım</Text><BeginOffset>790</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyileşip de evden ayrıldığımda onu orada unuttum</Text><BeginOffset>947</BeginOffset><EndOffset>995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>İyileşip de</Text><BeginOffset>947</BeginOffset><EndOffset>958</EndOffset></Span></Conn>
    <Arg1><Span><Text>evden ayrıldığımda</Text><BeginOffset>959</BeginOffset><EndOffset>977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyileşip</Text><BeginOffset>947</BeginOffset><EndOffset>955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ayrıldığımda</Text><BeginOffset>965</BeginOffset><EndOffset>977</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu orada unuttum</Text><BeginOffset>978</BeginOffset><EndOffset>995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyileşip de evden ayrıldığımda</Text><BeginOffset>947</BeginOffset><EndOffset>977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1003</BeginOffset><EndOffset>1006</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu orada unuttum</Text><BeginOffset>978</BeginOffset><EndOffset>995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam</Text><BeginOffset>997</BeginOffset><EndOffset>1002</EndOffset></Span><Span><Text>unutmadı</Text><BeginOffset>1007</BeginOffset><EndOffset>1015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Babam ise unutmadı</Text><BeginOffset>997</BeginOffset><EndOffset>1015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir yıl boyunca her pazar pilini değiştirdi</Text><BeginOffset>1017</BeginOffset><EndOffset>1063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>on bir yıl boyunca her pazar pilini değiştirdi</Text><BeginOffset>1017</BeginOffset><EndOffset>1063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, ilk kare</Text><BeginOffset>1065</BeginOffset><EndOffset>1077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, ilk kare</Text><BeginOffset>1065</BeginOffset><EndOffset>1077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solda annem bulmacasını çözüyor, bir yandan da babamın tabağından zeytin çalıyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bir yandan da</Text><BeginOffset>1112</BeginOffset><EndOffset>1125</EndOffset></Span></Conn>
    <Arg1><Span><Text>Solda annem bulmacasını çözüyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babamın tabağından zeytin çalıyor</Text><BeginOffset>1126</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Solda annem bulmacasını çözüyor, bir yandan da babamın tabağından zeytin çalıyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teknik olarak berbat bir fotoğraf</Text><BeginOffset>1161</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Teknik olarak berbat bir fotoğraf</Text><BeginOffset>1161</BeginOffset><EndOffset>1194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işık yanlış yerden geliyor ve kadrajın dörtte birini bir mısır gevreği kutusu kaplıyor</Text><BeginOffset>1196</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1223</BeginOffset><EndOffset>1225</EndOffset></Span></Conn>
    <Arg1><Span><Text>Işık yanlış yerden geliyor</Text><BeginOffset>1196</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadrajın dörtte birini bir mısır gevreği kutusu kaplıyor</Text><BeginOffset>1226</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Işık yanlış yerden geliyor ve kadrajın dörtte birini bir mısır gevreği kutusu kaplıyor</Text><BeginOffset>1196</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, ertesi gün</Text><BeginOffset>1284</BeginOffset><EndOffset>1298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1303</BeginOffset><EndOffset>1305</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, ertesi gün</Text><BeginOffset>1284</BeginOffset><EndOffset>1298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu</Text><BeginOffset>1300</BeginOffset><EndOffset>1302</EndOffset></Span><Span><Text>ondan sonraki gün</Text><BeginOffset>1306</BeginOffset><EndOffset>1323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu da ondan sonraki gün</Text><BeginOffset>1300</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda bazılarınızın çıkış kapısına baktığını görebiliyorum, ama lütfen benimle kalın</Text><BeginOffset>1325</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1387</BeginOffset><EndOffset>1390</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu anda bazılarınızın çıkış kapısına baktığını görebiliyorum</Text><BeginOffset>1325</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lütfen benimle kalın</Text><BeginOffset>1391</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şu anda bazılarınızın çıkış kapısına baktığını görebiliyorum, ama lütfen benimle kalın</Text><BeginOffset>1325</BeginOffset><EndOffset>1411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu karelerden herhangi birine tek başına bakarsanız hiçbir şey görmezsiniz</Text><BeginOffset>1413</BeginOffset><EndOffset>1487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakarsanız</Text><BeginOffset>1454</BeginOffset><EndOffset>1464</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir şey görmezsiniz</Text><BeginOffset>1465</BeginOffset><EndOffset>1487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu karelerden herhangi birine tek başına bakarsanız</Text><BeginOffset>1413</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1489</BeginOffset><EndOffset>1494</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu karelerden herhangi birine tek başına bakarsanız hiçbir şey görmezsiniz</Text><BeginOffset>1413</BeginOffset><EndOffset>1487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları saniyede yirmi dört kare hızla oynattığınızda tuhaf bir şey olmaya başlıyor</Text><BeginOffset>1495</BeginOffset><EndOffset>1577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>oynattığınızda</Text><BeginOffset>1533</BeginOffset><EndOffset>1547</EndOffset></Span></Conn>
    <Arg1><Span><Text>tuhaf bir şey olmaya başlıyor</Text><BeginOffset>1548</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakat onları saniyede yirmi dört kare hızla oynattığınızda</Text><BeginOffset>1489</BeginOffset><EndOffset>1547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>tuhaf bir şey olmaya başlıyor</Text><BeginOffset>1548</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş lekesi masanın üzerinde bir sarkaç gibi gidip geliyor</Text><BeginOffset>1579</BeginOffset><EndOffset>1638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Güneş lekesi masanın üzerinde bir sarkaç gibi gidip geliyor</Text><BeginOffset>1579</BeginOffset><EndOffset>1638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazaklar beliriyor ve kayboluyor</Text><BeginOffset>1640</BeginOffset><EndOffset>1672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1659</BeginOffset><EndOffset>1661</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kazaklar beliriyor</Text><BeginOffset>1640</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayboluyor</Text><BeginOffset>1662</BeginOffset><EndOffset>1672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kazaklar beliriyor ve kayboluyor</Text><BeginOffset>1640</BeginOffset><EndOffset>1672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pencerenin önündeki sardunya, sanki kaçmak istiyormuş gibi de cama doğru uzanıyor</Text><BeginOffset>1674</BeginOffset><EndOffset>1755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi de</Text><BeginOffset>1728</BeginOffset><EndOffset>1735</EndOffset></Span></Conn>
    <Arg1><Span><Text>cama doğru uzanıyor</Text><BeginOffset>1736</BeginOffset><EndOffset>1755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sanki kaçmak istiyormuş</Text><BeginOffset>1704</BeginOffset><EndOffset>1727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1757</BeginOffset><EndOffset>1759</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pencerenin önündeki sardunya, sanki kaçmak istiyormuş gibi de cama doğru uzanıyor</Text><BeginOffset>1674</BeginOffset><EndOffset>1755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sandalyelere dikkat edin</Text><BeginOffset>1760</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve sandalyelere dikkat edin</Text><BeginOffset>1757</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıl masanın iki ayrı ucundalar. Altıncı yılda yan yana duruyorlar</Text><BeginOffset>1786</BeginOffset><EndOffset>1855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İlk yıl masanın iki ayrı ucundalar</Text><BeginOffset>1786</BeginOffset><EndOffset>1820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altıncı yılda yan yana duruyorlar</Text><BeginOffset>1822</BeginOffset><EndOffset>1855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk yıl masanın iki ayrı ucundalar. Altıncı yılda yan yana duruyorlar</Text><BeginOffset>1786</BeginOffset><EndOffset>1855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi de bunun farkında değildi</Text><BeginOffset>1857</BeginOffset><EndOffset>1888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>1890</BeginOffset><EndOffset>1902</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl masanın iki ayrı ucundalar. Altıncı yılda yan yana duruyorlar</Text><BeginOffset>1786</BeginOffset><EndOffset>1855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babamın sol kulağının yavaş yavaş duymaz olması ve annemin her ay, hiç düşünmeden, birkaç santim daha yaklaşmasıydı</Text><BeginOffset>1904</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1952</BeginOffset><EndOffset>1954</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun nedeni, babamın sol kulağının yavaş yavaş duymaz olması</Text><BeginOffset>1890</BeginOffset><EndOffset>1951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annemin her ay, hiç düşünmeden, birkaç santim daha yaklaşmasıydı</Text><BeginOffset>1955</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>düşünmeden</Text><BeginOffset>1975</BeginOffset><EndOffset>1985</EndOffset></Span></Conn>
    <Arg1><Span><Text>birkaç santim daha yaklaşmasıydı</Text><BeginOffset>1987</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her ay, hiç düşünmeden</Text><BeginOffset>1963</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>tuhaf bir şey olmaya başlıyor. Güneş lekesi masanın üzerinde bir sarkaç gibi gidip geliyor. Kazaklar beliriyor ve kayboluyor. Pencerenin önündeki sardunya, sanki kaçmak istiyormuş gibi de cama doğru uzanıyor. Ve sandalyelere dikkat edin. İlk yıl masanın iki ayrı ucundalar. Altıncı yılda yan yana duruyorlar. İkisi de bunun farkında değildi. Bunun nedeni, babamın sol kulağının yavaş yavaş duymaz olması ve annemin her ay, hiç düşünmeden, birkaç santim daha yaklaşmasıydı</Text><BeginOffset>1548</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu arşivde, hiç aramadığım pek çok başka şey de var</Text><BeginOffset>2021</BeginOffset><EndOffset>2072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu arşivde, hiç aramadığım pek çok başka şey de var</Text><BeginOffset>2021</BeginOffset><EndOffset>2072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Masanın köşesindeki ilaç kutusu ilk yıl bir kibrit kutusu büyüklüğünde ve sekizinci yılda bir alet çantasına dönüşüyor</Text><BeginOffset>2074</BeginOffset><EndOffset>2192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2145</BeginOffset><EndOffset>2147</EndOffset></Span></Conn>
    <Arg1><Span><Text>Masanın köşesindeki ilaç kutusu ilk yıl bir kibrit kutusu büyüklüğünde</Text><BeginOffset>2074</BeginOffset><EndOffset>2144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sekizinci yılda bir alet çantasına dönüşüyor</Text><BeginOffset>2148</BeginOffset><EndOffset>2192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Masanın köşesindeki ilaç kutusu ilk yıl bir kibrit kutusu büyüklüğünde ve sekizinci yılda bir alet çantasına dönüşüyor</Text><BeginOffset>2074</BeginOffset><EndOffset>2192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gazete her yıl biraz daha inceliyor ve bir ilkbaharda yerini bir tablete bırakıyor</Text><BeginOffset>2194</BeginOffset><EndOffset>2276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2230</BeginOffset><EndOffset>2232</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gazete her yıl biraz daha inceliyor</Text><BeginOffset>2194</BeginOffset><EndOffset>2229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ilkbaharda yerini bir tablete bırakıyor</Text><BeginOffset>2233</BeginOffset><EndOffset>2276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gazete her yıl biraz daha inceliyor ve bir ilkbaharda yerini bir tablete bırakıyor</Text><BeginOffset>2194</BeginOffset><EndOffset>2276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kedi geliyor, altı yıl boyunca tereyağının yanında oturuyor ve gidiyor</Text><BeginOffset>2278</BeginOffset><EndOffset>2352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir kedi geliyor</Text><BeginOffset>2278</BeginOffset><EndOffset>2294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yıl boyunca tereyağının yanında oturuyor</Text><BeginOffset>2296</BeginOffset><EndOffset>2341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2342</BeginOffset><EndOffset>2344</EndOffset></Span></Conn>
    <Arg1><Span><Text>altı yıl boyunca tereyağının yanında oturuyor</Text><BeginOffset>2296</BeginOffset><EndOffset>2341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gidiyor</Text><BeginOffset>2345</BeginOffset><EndOffset>2352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir kedi geliyor, altı yıl boyunca tereyağının yanında oturuyor ve gidiyor</Text><BeginOffset>2278</BeginOffset><EndOffset>2352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben toplam otuz bir karede görünüyorum</Text><BeginOffset>2354</BeginOffset><EndOffset>2392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Bu</Text><BeginOffset>2394</BeginOffset><EndOffset>2396</EndOffset></Span><Span><Text>demek</Text><BeginOffset>2427</BeginOffset><EndOffset>2432</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben toplam otuz bir karede görünüyorum</Text><BeginOffset>2354</BeginOffset><EndOffset>2392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yılda üç kahvaltıdan daha az demek</Text><BeginOffset>2394</BeginOffset><EndOffset>2432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2434</BeginOffset><EndOffset>2436</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben toplam otuz bir karede görünüyorum. Bu, yılda üç kahvaltıdan daha az demek</Text><BeginOffset>2354</BeginOffset><EndOffset>2432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sayıyı öğrenmemiş olmayı tercih ederdim</Text><BeginOffset>2437</BeginOffset><EndOffset>2479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu sayıyı öğrenmemiş olmayı tercih ederdim</Text><BeginOffset>2434</BeginOffset><EndOffset>2479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize fotoğraf okulunda belirleyici anı, her şeyin olduğu o tek saniyeyi yakalamamız öğretilmişti</Text><BeginOffset>2481</BeginOffset><EndOffset>2577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2579</BeginOffset><EndOffset>2582</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bize fotoğraf okulunda belirleyici anı, her şeyin olduğu o tek saniyeyi yakalamamız öğretilmişti</Text><BeginOffset>2481</BeginOffset><EndOffset>2577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ya hayattaki en önemli şeylerin bir anı yoksa</Text><BeginOffset>2583</BeginOffset><EndOffset>2628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama ya hayattaki en önemli şeylerin bir anı yoksa</Text><BeginOffset>2579</BeginOffset><EndOffset>2628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlanmanın bir anı yoktur</Text><BeginOffset>2630</BeginOffset><EndOffset>2656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2731</BeginOffset><EndOffset>2733</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlanmanın bir anı yoktur</Text><BeginOffset>2630</BeginOffset><EndOffset>2656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alışmanın, affetmenin ya da birine kırk sekiz yıl boyunca bağlı kalmanın</Text><BeginOffset>2658</BeginOffset><EndOffset>2730</EndOffset></Span><Span><Text>yoktur</Text><BeginOffset>2734</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yaşlanmanın bir anı yoktur. Alışmanın, affetmenin ya da birine kırk sekiz yıl boyunca bağlı kalmanın da yoktur</Text><BeginOffset>2630</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar haberlere çıkamayacak kadar yavaş olan şeyler</Text><BeginOffset>2742</BeginOffset><EndOffset>2794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2771</BeginOffset><EndOffset>2776</EndOffset></Span></Conn>
    <Arg1><Span><Text>yavaş olan şeyler</Text><BeginOffset>2777</BeginOffset><EndOffset>2794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haberlere çıkamayacak</Text><BeginOffset>2749</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>2796</BeginOffset><EndOffset>2810</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar haberlere çıkamayacak kadar yavaş olan şeyler</Text><BeginOffset>2742</BeginOffset><EndOffset>2794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben on beş yıl boyunca dünyayı dolaşmış ve insanlık hakkında yalnızca en hızlı olan kısımları eve getirmiştim</Text><BeginOffset>2811</BeginOffset><EndOffset>2920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2851</BeginOffset><EndOffset>2853</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşte bu yüzden ben on beş yıl boyunca dünyayı dolaşmış</Text><BeginOffset>2796</BeginOffset><EndOffset>2850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlık hakkında yalnızca en hızlı olan kısımları eve getirmiştim</Text><BeginOffset>2854</BeginOffset><EndOffset>2920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden ben on beş yıl boyunca dünyayı dolaşmış ve insanlık hakkında yalnızca en hızlı olan kısımları eve getirmiştim</Text><BeginOffset>2796</BeginOffset><EndOffset>2920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, 3.712 numaralı kare</Text><BeginOffset>2922</BeginOffset><EndOffset>2945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, 3.712 numaralı kare</Text><BeginOffset>2922</BeginOffset><EndOffset>2945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Masada ilk kez tek bir fincan var</Text><BeginOffset>2947</BeginOffset><EndOffset>2980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Masada ilk kez tek bir fincan var</Text><BeginOffset>2947</BeginOffset><EndOffset>2980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem o sabahtan dokuz gün önce hastaneye yatmıştı ve geri dönmedi</Text><BeginOffset>2982</BeginOffset><EndOffset>3048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3033</BeginOffset><EndOffset>3035</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem o sabahtan dokuz gün önce hastaneye yatmıştı</Text><BeginOffset>2982</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri dönmedi</Text><BeginOffset>3036</BeginOffset><EndOffset>3048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annem o sabahtan dokuz gün önce hastaneye yatmıştı ve geri dönmedi</Text><BeginOffset>2982</BeginOffset><EndOffset>3048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babama makineyi indirmeyi teklif ettim, çünkü devam etmenin zalimce olacağını düşünüyordum</Text><BeginOffset>3050</BeginOffset><EndOffset>3140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3090</BeginOffset><EndOffset>3095</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babama makineyi indirmeyi teklif ettim</Text><BeginOffset>3050</BeginOffset><EndOffset>3088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>devam etmenin zalimce olacağını düşünüyordum</Text><BeginOffset>3096</BeginOffset><EndOffset>3140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Babama makineyi indirmeyi teklif ettim, çünkü devam etmenin zalimce olacağını düşünüyordum</Text><BeginOffset>3050</BeginOffset><EndOffset>3140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bana uzun uzun baktı ve şöyle dedi: "Ben hâlâ kahvaltı ediyorum</Text><BeginOffset>3142</BeginOffset><EndOffset>3207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3165</BeginOffset><EndOffset>3167</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bana uzun uzun baktı</Text><BeginOffset>3142</BeginOffset><EndOffset>3164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şöyle dedi: "Ben hâlâ kahvaltı ediyorum</Text><BeginOffset>3168</BeginOffset><EndOffset>3207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>3210</BeginOffset><EndOffset>3217</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bana uzun uzun baktı ve şöyle dedi: "Ben hâlâ kahvaltı ediyorum</Text><BeginOffset>3142</BeginOffset><EndOffset>3207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>devam ettik</Text><BeginOffset>3218</BeginOffset><EndOffset>3229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Böylece devam ettik</Text><BeginOffset>3210</BeginOffset><EndOffset>3229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki karelerde, annem gittikten sonra bile onun sandalyesini kendi sandalyesinin hemen yanında, sağ tarafında tuttuğunu göreceksiniz</Text><BeginOffset>3231</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>sonra bile</Text><BeginOffset>3266</BeginOffset><EndOffset>3276</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun sandalyesini kendi sandalyesinin hemen yanında, sağ tarafında tuttuğunu göreceksiniz</Text><BeginOffset>3277</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki karelerde, annem gittikten</Text><BeginOffset>3231</BeginOffset><EndOffset>3265</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3368</BeginOffset><EndOffset>3370</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraki karelerde, annem gittikten sonra bile onun sandalyesini kendi sandalyesinin hemen yanında, sağ tarafında tuttuğunu göreceksiniz</Text><BeginOffset>3231</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dördüncü ay civarında bulmaca masaya geri dönüyor</Text><BeginOffset>3371</BeginOffset><EndOffset>3420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve dördüncü ay civarında bulmaca masaya geri dönüyor</Text><BeginOffset>3368</BeginOffset><EndOffset>3420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu konuda çok kötü, ama her gün deniyor</Text><BeginOffset>3422</BeginOffset><EndOffset>3461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3442</BeginOffset><EndOffset>3445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu konuda çok kötü</Text><BeginOffset>3422</BeginOffset><EndOffset>3440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gün deniyor</Text><BeginOffset>3446</BeginOffset><EndOffset>3461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu konuda çok kötü, ama her gün deniyor</Text><BeginOffset>3422</BeginOffset><EndOffset>3461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu iş geçen yıl ilk kez sergilendi</Text><BeginOffset>3463</BeginOffset><EndOffset>3497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu iş geçen yıl ilk kez sergilendi</Text><BeginOffset>3463</BeginOffset><EndOffset>3497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar benim ödüllü felaket fotoğraflarımın önünde ortalama on saniye duruyorlardı; bu masanın önünde kırk dakika oturdular</Text><BeginOffset>3499</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İnsanlar benim ödüllü felaket fotoğraflarımın önünde ortalama on saniye duruyorlardı</Text><BeginOffset>3499</BeginOffset><EndOffset>3583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu masanın önünde kırk dakika oturdular</Text><BeginOffset>3585</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>bu masanın önünde kırk dakika oturdular</Text><BeginOffset>3585</BeginOffset><EndOffset>3624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birçoğu dışarı çıkarken birilerine telefon ediyordu</Text><BeginOffset>3626</BeginOffset><EndOffset>3677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkarken</Text><BeginOffset>3641</BeginOffset><EndOffset>3649</EndOffset></Span></Conn>
    <Arg1><Span><Text>birilerine telefon ediyordu</Text><BeginOffset>3650</BeginOffset><EndOffset>3677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dışarı çıkarken</Text><BeginOffset>3634</BeginOffset><EndOffset>3649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>3679</BeginOffset><EndOffset>3684</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu iş geçen yıl ilk kez sergilendi. İnsanlar benim ödüllü felaket fotoğraflarımın önünde ortalama on saniye duruyorlardı; bu masanın önünde kırk dakika oturdular. Birçoğu dışarı çıkarken birilerine telefon ediyordu</Text><BeginOffset>3463</BeginOffset><EndOffset>3677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>havaalanlarına pek gitmiyorum</Text><BeginOffset>3685</BeginOffset><EndOffset>3714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>3716</BeginOffset><EndOffset>3728</EndOffset></Span></Conn>
    <Arg1><Span><Text>Artık havaalanlarına pek gitmiyorum</Text><BeginOffset>3679</BeginOffset><EndOffset>3714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yabancıların mutfaklarına gidiyorum ve buzdolaplarının üzerine küçük makineler bantlıyorum</Text><BeginOffset>3729</BeginOffset><EndOffset>3819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3765</BeginOffset><EndOffset>3767</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine yabancıların mutfaklarına gidiyorum</Text><BeginOffset>3716</BeginOffset><EndOffset>3764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buzdolaplarının üzerine küçük makineler bantlıyorum</Text><BeginOffset>3768</BeginOffset><EndOffset>3819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine yabancıların mutfaklarına gidiyorum ve buzdolaplarının üzerine küçük makineler bantlıyorum</Text><BeginOffset>3716</BeginOffset><EndOffset>3819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda dokuz ülkede altmış tane var</Text><BeginOffset>3821</BeginOffset><EndOffset>3857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şu anda dokuz ülkede altmış tane var</Text><BeginOffset>3821</BeginOffset><EndOffset>3857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuçları yaklaşık on yıl içinde sizinle paylaşmayı umuyorum</Text><BeginOffset>3859</BeginOffset><EndOffset>3919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuçları yaklaşık on yıl içinde sizinle paylaşmayı umuyorum</Text><BeginOffset>3859</BeginOffset><EndOffset>3919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3921</BeginOffset><EndOffset>3936</EndOffset></Span></Arg2>
  </Relation>
</Document>
